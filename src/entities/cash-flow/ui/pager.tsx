import TablePagination from '@mui/material/TablePagination';
import type { ReactNode } from 'react';
import type { Pagination } from '@/shared/contract';

/** Shown only when there is more than one page. */
export function Pager({
  pagination: { page, pageSize, total },
  onPage,
}: {
  pagination: Pagination;
  onPage: (page: number) => void;
}): ReactNode {
  return (
    total > pageSize && (
      <TablePagination
        component="div"
        count={total}
        page={page - 1}
        rowsPerPage={pageSize}
        rowsPerPageOptions={[]}
        onPageChange={(_, index) => onPage(index + 1)}
      />
    )
  );
}
