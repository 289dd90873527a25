import Box from '@mui/material/Box';
import FormControlLabel from '@mui/material/FormControlLabel';
import Radio from '@mui/material/Radio';
import RadioGroup from '@mui/material/RadioGroup';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { useState, type ReactElement } from 'react';
import type { DealChoice } from '@/entities/appraisal';
import { formatDollars } from '@/shared/lib/money';
import { EmptyState } from '@/shared/ui';
import { QueryContent } from '@/shared/ui/query-content';
import { useDealChoices } from '../../api/reviews';

interface DealPickerProps {
  address: string | null;
  chosen: DealChoice | undefined;
  onChoose: (deal: DealChoice | undefined) => void;
}

/** The street's name, which is spelt the same however the rest of an address is abbreviated. */
const streetOf = (address: string | null): string =>
  /(?<!\p{L})(?!Unit|Suite|Apt|Rue|Avenue|Boulevard|Chemin)\p{Lu}\p{L}{2,}/u.exec(address ?? '')?.[0] ?? '';

function DealLabel({ deal: { reference, address, city, priceCents, loanCents } }: { deal: DealChoice }): ReactElement {
  const facts = [
    reference,
    priceCents !== null && `price ${formatDollars(priceCents)}`,
    loanCents !== null && `loan ${formatDollars(loanCents)}`,
  ];
  return (
    <>
      <Box component="span" sx={{ fontWeight: 600 }}>
        {[address ?? 'No address yet', city].filter(Boolean).join(', ')}
      </Box>
      <Typography variant="caption" color="textSecondary" sx={{ display: 'block' }}>
        {facts.filter(Boolean).join(' · ')}
      </Typography>
    </>
  );
}

export function DealPicker({ address, chosen, onChoose }: DealPickerProps): ReactElement {
  const [search, setSearch] = useState(() => streetOf(address));
  function look(text: string): void {
    setSearch(text);
    onChoose(undefined);
  }
  return (
    <>
      <TextField
        type="search"
        label="Address or deal reference"
        autoFocus
        value={search}
        onChange={({ target }) => look(target.value)}
        slotProps={{ htmlInput: { maxLength: 200 } }}
      />
      <Box sx={{ maxHeight: 280, overflowY: 'auto', border: 1, borderColor: 'divider', borderRadius: 1 }}>
        <QueryContent query={useDealChoices(search)} failure="The deals couldn’t be loaded">
          {(deals) =>
            deals.length === 0 ? (
              <EmptyState
                title="No open deal matches"
                description="Try the deal’s reference, or less of the address."
              />
            ) : (
              <RadioGroup
                aria-label="Deal"
                value={chosen?.id ?? ''}
                onChange={(_, id) => onChoose(deals.find((deal) => deal.id === id))}
              >
                {deals.map((deal) => (
                  <FormControlLabel
                    key={deal.id}
                    value={deal.id}
                    control={<Radio />}
                    label={<DealLabel deal={deal} />}
                    sx={{
                      m: 0,
                      gap: 0.75,
                      px: 0.5,
                      py: 1,
                      overflowWrap: 'anywhere',
                      '& + label': { borderTop: 1, borderColor: 'divider' },
                      '&:hover': { bgcolor: 'action.hover' },
                    }}
                  />
                ))}
              </RadioGroup>
            )
          }
        </QueryContent>
      </Box>
    </>
  );
}
