import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { RULE_LABELS, type Cure } from '@/entities/deal';
import { useEditing, useUnderwriting } from '../../model/draft/draft-context';
import { groupAt } from '../../model/form/groups';
import { withChange, withScenario } from '../../model/scenarios';
import { offerUndo } from '../offer-undo';
import { RailSection } from './rail-section';

export function CureList({ onCompare }: { onCompare: () => void }): ReactElement | null {
  const { store, isReadOnly } = useEditing();
  const { deal, figures } = useUnderwriting();
  if (isReadOnly || figures.cures.length === 0) return null;
  const hasRoom = deal.scenarios.length < (groupAt('scenarios').most ?? Infinity);

  const apply = ({ description, change }: Cure): void =>
    offerUndo(
      `Applied: ${description}`,
      store.edit((draft) => withChange(draft, change)),
    );
  function compare({ change }: Cure): void {
    store.edit((draft) => withScenario(draft, change));
    onCompare();
  }

  return (
    <RailSection title="What would cure it">
      <ul>
        {figures.cures.map((cure, at) => (
          <Box component="li" key={at} sx={{ py: 0.5, typography: 'body2' }}>
            <span id={`cure-${at}`}>{cure.description}</span>
            <Box
              sx={{
                display: 'flex',
                alignItems: 'center',
                mr: -1,
                '& button': { minWidth: 0, minHeight: 24, px: 1, py: 0 },
              }}
            >
              <Box sx={{ flex: 1, typography: 'caption', color: 'success.main' }}>
                Cures {cure.cures.map((rule) => RULE_LABELS[rule]).join(', ')}
              </Box>
              {hasRoom && (
                <Button size="small" aria-describedby={`cure-${at}`} onClick={() => compare(cure)}>
                  Compare
                </Button>
              )}
              <Button size="small" aria-describedby={`cure-${at}`} onClick={() => apply(cure)}>
                Apply
              </Button>
            </Box>
          </Box>
        ))}
      </ul>
    </RailSection>
  );
}
