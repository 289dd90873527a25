import DescriptionOutlined from '@mui/icons-material/DescriptionOutlined';
import Box from '@mui/material/Box';
import Link from '@mui/material/Link';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableCell from '@mui/material/TableCell';
import TableHead from '@mui/material/TableHead';
import TableRow from '@mui/material/TableRow';
import Typography from '@mui/material/Typography';
import type { ReactElement } from 'react';
import { Link as RouterLink } from 'react-router-dom';
import type { TemplateSummary } from '@/entities/template';
import { formatInstant } from '@/shared/lib/calendar-date';
import { EmptyState, SectionCard, visuallyHidden } from '@/shared/ui';
import { QueryContent } from '@/shared/ui/query-content';
import { useTemplates } from '../../api/templates';
import { LANGUAGE_LABELS } from '../../model/labels';
import { editorPath } from '../../model/locations';
import { TemplateMenu } from '../template-menu';
import { TemplateStatus } from '../template-status';

const SECTIONS: { title: string; description: string; holds: (template: TemplateSummary) => boolean }[] = [
  {
    title: 'Deal documents',
    description: 'Underwriters issue these from a deal’s Downloads tab.',
    holds: ({ kind, isArchived }) => kind === 'deal' && !isArchived,
  },
  {
    title: 'Reports',
    description: 'For cash-flow analyses and appraisal reviews. Each uses the one of its kind that was published last.',
    holds: ({ kind, isArchived }) => kind !== 'deal' && !isArchived,
  },
  {
    title: 'Archived',
    description: 'No longer offered. What was issued from them is kept.',
    holds: ({ isArchived }) => isArchived,
  },
];

const WIDE_ONLY = { display: { xs: 'none', md: 'table-cell' } };

function TemplateRow({ template }: { template: TemplateSummary }): ReactElement {
  return (
    <TableRow hover>
      <TableCell sx={{ py: 1.25, overflowWrap: 'anywhere' }}>
        <Link component={RouterLink} to={editorPath(template.id)} variant="subtitle1" underline="hover">
          {template.name}
        </Link>
        <Typography variant="body2" color="textSecondary">
          {template.description}
        </Typography>
        <Box sx={{ display: { md: 'none' }, mt: 0.75 }}>
          <TemplateStatus template={template} />
        </Box>
      </TableCell>
      <TableCell sx={WIDE_ONLY}>{LANGUAGE_LABELS[template.language]}</TableCell>
      <TableCell sx={WIDE_ONLY}>
        <TemplateStatus template={template} />
      </TableCell>
      <TableCell sx={WIDE_ONLY}>
        {template.updatedBy}
        <Typography variant="caption" component="div" color="textSecondary">
          {formatInstant(template.updatedAt)}
        </Typography>
      </TableCell>
      <TableCell align="right">
        <TemplateMenu template={template} />
      </TableCell>
    </TableRow>
  );
}

function Sections({ templates }: { templates: TemplateSummary[] }): ReactElement {
  if (templates.length === 0) {
    return (
      <EmptyState
        icon={<DescriptionOutlined />}
        title="No templates yet"
        description="Start a new one, or import a file."
      />
    );
  }
  return (
    <Box sx={{ display: 'grid', gap: 3 }}>
      {SECTIONS.filter(({ holds }) => templates.some(holds)).map(({ title, description, holds }) => (
        <SectionCard key={title} title={title} description={description} flush>
          <Table aria-label={title} sx={{ tableLayout: 'fixed' }}>
            <TableHead>
              <TableRow>
                <TableCell>Template</TableCell>
                <TableCell sx={{ ...WIDE_ONLY, width: '10%' }}>Language</TableCell>
                <TableCell sx={{ ...WIDE_ONLY, width: '29%' }}>Status</TableCell>
                <TableCell sx={{ ...WIDE_ONLY, width: '18%' }}>Last edited</TableCell>
                <TableCell sx={{ width: 68, position: 'relative' }}>
                  <span style={visuallyHidden}>Actions</span>
                </TableCell>
              </TableRow>
            </TableHead>
            <TableBody>
              {templates.filter(holds).map((template) => (
                <TemplateRow key={template.id} template={template} />
              ))}
            </TableBody>
          </Table>
        </SectionCard>
      ))}
    </Box>
  );
}

export function TemplateList(): ReactElement {
  return (
    <QueryContent query={useTemplates()} failure="The templates couldn’t be loaded">
      {(templates) => <Sections templates={templates} />}
    </QueryContent>
  );
}
