import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement, ReactNode } from 'react';
import { RULE_LABELS, type FigureName, type Figures } from '@/entities/deal';
import { TIER_LABELS } from '@/entities/policy';
import { useUnderwriting } from '../../model/draft/draft-context';
import { VerdictChip } from '../verdict-chip';
import { BreachList } from './breach-list';
import { CureList } from './cure-list';
import { Disclosure } from './disclosure';
import { FigureRow } from './figure-row';
import { GapList } from './gap-list';
import { RailSection } from './rail-section';
import { RatioGauge } from './ratio-gauge';

interface RailProps {
  saveState: ReactNode;
  onGoTo: (path: string) => void;
  onCompare: () => void;
}

function supportingFigures({ tier, minimumDownPaymentCents }: Figures): FigureName[] {
  return [
    'income',
    'qualifyingRate',
    'qualifyingPayment',
    'lendingValue',
    ...(minimumDownPaymentCents === null ? [] : (['minimumDownPayment'] as const)),
    ...(tier === 'insured' ? (['premium', 'premiumTax'] as const) : []),
    'totalLoan',
    'netAdvance',
    'apr',
  ];
}

export function Rail({ saveState, onGoTo, onCompare }: RailProps): ReactElement {
  const { figures } = useUnderwriting();
  const { workings, bindingRule, missing, notices } = figures;
  return (
    <>
      <Box
        sx={{
          display: 'grid',
          gap: 0.75,
          px: 2,
          py: 1.5,
          position: 'sticky',
          top: 0,
          zIndex: 1,
          bgcolor: 'background.paper',
        }}
      >
        <Box sx={{ display: 'flex', justifyContent: 'space-between', alignItems: 'center', gap: 1 }}>
          <Typography variant="h3" component="h2">
            {TIER_LABELS[figures.tier]}
          </Typography>
          <span role="status">
            <VerdictChip figures={figures} />
          </span>
        </Box>
        {saveState}
      </Box>
      <RailSection>
        <RatioGauge ratio="ltv" figures={figures} />
        <RatioGauge ratio="gds" figures={figures} />
        <RatioGauge ratio="tds" figures={figures} />
        <FigureRow working={workings.payment} />
        <FigureRow
          working={workings.maximumLoan}
          remark={bindingRule ? `${RULE_LABELS[bindingRule]} binds` : undefined}
        />
      </RailSection>
      <BreachList />
      <CureList onCompare={onCompare} />
      {notices.length > 0 && (
        <RailSection title="Worth knowing">
          <Box component="ul" sx={{ typography: 'body2', '& li': { py: 0.375 } }}>
            {notices.map((notice, at) => (
              <li key={at}>{notice}</li>
            ))}
          </Box>
        </RailSection>
      )}
      {missing.length > 0 && (
        <RailSection>
          <Disclosure summary={<b>{missing.length} still needed for a decision</b>}>
            <GapList gaps={missing} onGoTo={onGoTo} />
          </Disclosure>
        </RailSection>
      )}
      <RailSection title={`Figures · policy version ${figures.policyVersion}`}>
        {supportingFigures(figures).map((name) => (
          <FigureRow key={name} working={workings[name]} />
        ))}
      </RailSection>
    </>
  );
}
