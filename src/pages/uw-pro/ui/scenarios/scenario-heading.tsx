import CloseRounded from '@mui/icons-material/CloseRounded';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import IconButton from '@mui/material/IconButton';
import TableCell from '@mui/material/TableCell';
import type { ReactElement } from 'react';
import type { Scenario } from '@/entities/deal';
import { useDraft, useEditing } from '../../model/draft/draft-context';
import { field } from '../../model/form/field-spec';
import { scenarioName, withChange, withoutScenario } from '../../model/scenarios';
import { DraftField } from '../form/draft-field';
import { offerUndo } from '../offer-undo';
import { FIELD_CELL } from './scenario-terms';

const NAME = field('text', 'name', 'Name');

export function ScenarioHeading({ scenario, at }: { scenario: Scenario; at: number }): ReactElement {
  const { store, isReadOnly } = useEditing();
  const hasProblems = useDraft(({ problems }) => problems.some(({ path }) => path.startsWith(`scenarios.${at}.`)));
  const name = scenarioName(scenario, at);
  const adopt = (): void =>
    offerUndo(
      `${name} is now the deal`,
      store.edit((draft) => withoutScenario(withChange(draft, scenario), scenario)),
    );
  const remove = (): void =>
    offerUndo(
      `${name} removed`,
      store.edit((draft) => withoutScenario(draft, scenario)),
    );
  return (
    <TableCell aria-label={name} sx={{ ...FIELD_CELL, '&&&': { py: 1.25 } }}>
      <DraftField
        path={`scenarios.${at}.name`}
        spec={NAME}
        label={`Name, scenario ${at + 1}`}
        placeholder={`Scenario ${at + 1}`}
      />
      {!isReadOnly && (
        <Box sx={{ display: 'flex', gap: 0.5, mt: 0.75 }}>
          <Button
            size="small"
            variant="outlined"
            disabled={hasProblems}
            aria-label={`Make it the deal: ${name}`}
            onClick={adopt}
            sx={{ flex: 1 }}
          >
            Make it the deal
          </Button>
          <IconButton size="small" aria-label={`Remove ${name}`} onClick={remove}>
            <CloseRounded fontSize="inherit" />
          </IconButton>
        </Box>
      )}
    </TableCell>
  );
}
