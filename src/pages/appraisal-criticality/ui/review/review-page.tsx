import SearchOffOutlined from '@mui/icons-material/SearchOffOutlined';
import Button from '@mui/material/Button';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { hasStatus } from '@/shared/api';
import { paths } from '@/shared/config';
import { EmptyState, ErrorState, LoadingState, NoAccessState } from '@/shared/ui';
import { useReview } from '../../api/reviews';
import { ReviewEditor } from './review-editor';

export function ReviewPage({ id }: { id: string }): ReactElement {
  const { data, error, refetch } = useReview(id);
  if (data) return <ReviewEditor opened={data} />;
  if (!error) return <LoadingState />;
  if (hasStatus(error, 403)) return <NoAccessState tool="appraisal reviews" isPage />;
  const back = (
    <Button component={Link} to={paths.appraisalCriticality} variant="outlined">
      All reviews
    </Button>
  );
  return hasStatus(error, 404) || hasStatus(error, 400) ? (
    <EmptyState
      isPage
      icon={<SearchOffOutlined />}
      title="There is no such review"
      description="It may have been deleted."
      action={back}
    />
  ) : (
    <ErrorState isPage title="The review couldn’t be loaded" error={error} onRetry={refetch} action={back} />
  );
}
