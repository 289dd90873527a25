import { useState, type ReactElement } from 'react';
import type { Policy } from '@/entities/policy';
import { QueryContent } from '@/shared/ui/query-content';
import { AdminLayout } from '@/widgets/admin-layout';
import { usePolicyVersions } from '../api/policy-versions';
import { PolicyEditor } from './policy-editor';
import { VersionsTable } from './versions-table';

export function PolicyPage(): ReactElement {
  // The editor starts afresh from this once it is published. A refetch alone never resets a draft.
  const [published, setPublished] = useState<Policy>();
  return (
    <AdminLayout section="policy">
      <QueryContent query={usePolicyVersions()} failure="The policy could not be loaded">
        {(versions) => (
          <>
            <VersionsTable versions={versions} />
            {versions[0] && (
              <PolicyEditor
                key={published?.version}
                start={published}
                newest={versions[0].policy}
                onPublished={setPublished}
              />
            )}
          </>
        )}
      </QueryContent>
    </AdminLayout>
  );
}
