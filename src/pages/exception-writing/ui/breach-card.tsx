import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { RULE_LABELS } from '@/entities/deal';
import {
  EXCEPTION_STATUS_LABELS,
  type BreachStanding,
  type DealView,
  type ExceptionStatus,
} from '@/entities/deal-file';
import { BASIS_LABELS } from '@/entities/policy';
import { SectionCard, StatusChip, type Tone } from '@/shared/ui';
import { ExceptionForm } from './exception-form';

export type BreachProps = BreachStanding & { view: DealView };

const TONES: Record<ExceptionStatus, Tone> = {
  draft: 'neutral',
  requested: 'warning',
  approved: 'success',
  refused: 'error',
  void: 'error',
};

export function BreachCard(props: BreachProps): ReactElement {
  const { view, breach, standing } = props;
  const isLaw = breach.basis === 'law';
  const facts = {
    Limit: breach.text.limit,
    Actual: breach.text.actual,
    Variance: breach.text.variance,
    Basis: BASIS_LABELS[breach.basis],
  };
  const cures = standing === 'approved' ? [] : view.figures.cures.filter((cure) => cure.cures.includes(breach.rule));
  const chip =
    standing && !isLaw ? (
      <StatusChip label={EXCEPTION_STATUS_LABELS[standing]} tone={TONES[standing]} />
    ) : (
      <StatusChip label={isLaw ? 'Must be cured' : 'Open breach'} tone="error" />
    );

  return (
    <SectionCard title={RULE_LABELS[breach.rule]} description={breach.message} actions={chip}>
      <Box sx={{ display: 'grid', gap: 2 }}>
        <Box
          component="dl"
          sx={{
            display: 'grid',
            gridTemplateColumns: { xs: '1fr 1fr', sm: 'repeat(4, 1fr)' },
            gap: 1.5,
            m: 0,
            px: 2,
            py: 1.5,
            border: 1,
            borderColor: 'divider',
            borderRadius: 1,
          }}
        >
          {Object.entries(facts).map(([label, value]) => (
            <div key={label}>
              <Typography component="dt" variant="caption" color="textSecondary">
                {label}
              </Typography>
              <Typography component="dd" variant="h3">
                {value}
              </Typography>
            </div>
          ))}
        </Box>
        {cures.length > 0 && (
          <div>
            <Typography variant="subtitle2">What would cure it</Typography>
            <Box
              component="ul"
              sx={{ m: 0, pl: 2.5, typography: 'body2', color: 'text.secondary', fontVariantNumeric: 'normal' }}
            >
              {cures.map(({ description }) => (
                <li key={description}>{description}</li>
              ))}
            </Box>
          </div>
        )}
        {isLaw ? (
          <Alert severity="error">
            This limit is set by law, so nobody can except it. The deal itself must change.
          </Alert>
        ) : (
          <ExceptionForm {...props} />
        )}
      </Box>
    </SectionCard>
  );
}
