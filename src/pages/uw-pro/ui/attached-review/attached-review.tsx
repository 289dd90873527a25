import HomeWorkOutlined from '@mui/icons-material/HomeWorkOutlined';
import Card from '@mui/material/Card';
import type { ReactElement } from 'react';
import { EmptyState } from '@/shared/ui';
import { QueryContent } from '@/shared/ui/query-content';
import { useAttachedReview } from '../../api/use-attached-review';
import { ReadOnlyReview } from './read-only-review';
import { UpdateOffer } from './update-offer';

/** The appraisal review that a deal's value and conditions rest on, beside the report's pages. */
export function AttachedReview({ dealId }: { dealId: string }): ReactElement {
  return (
    <QueryContent query={useAttachedReview(dealId)} failure="The appraisal review couldn’t be loaded">
      {(attached) =>
        attached ? (
          <>
            {attached.update && <UpdateOffer dealId={dealId} review={attached.review} update={attached.update} />}
            <ReadOnlyReview key={attached.review.id} review={attached.review} />
          </>
        ) : (
          <Card>
            <EmptyState
              icon={<HomeWorkOutlined />}
              title="No appraisal review is attached"
              description="Give an appraiser this deal’s reference. Once they attach their review, its value goes into the LTV and its remedies are offered as conditions."
            />
          </Card>
        )
      }
    </QueryContent>
  );
}
