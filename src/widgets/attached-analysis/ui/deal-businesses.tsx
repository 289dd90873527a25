import AddRounded from '@mui/icons-material/AddRounded';
import StorefrontOutlined from '@mui/icons-material/StorefrontOutlined';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import { useState, type ReactElement, type ReactNode } from 'react';
import {
  BusinessDialog,
  BusinessFacts,
  businessName,
  useBusinessActions,
  useDealBusinesses,
  type Business,
} from '@/entities/business';
import { ConfirmDialog, EmptyState, SectionCard } from '@/shared/ui';
import { QueryContent } from '@/shared/ui/query-content';

interface DealBusinessesProps {
  dealId: string;
  readOnly?: boolean;
  /** What follows each business's facts, such as notes on it. */
  children?: (business: Business) => ReactNode;
}

export function DealBusinesses({ dealId, readOnly = false, children }: DealBusinessesProps): ReactElement {
  const { takeOffDeal } = useBusinessActions();
  const [editing, setEditing] = useState<{ business?: Business }>();
  const [removing, setRemoving] = useState<Business>();
  const add = !readOnly && (
    <Button variant="outlined" startIcon={<AddRounded />} onClick={() => setEditing({})} sx={{ justifySelf: 'start' }}>
      Add a business
    </Button>
  );
  const actionsFor = (business: Business): ReactNode =>
    !readOnly && (
      <>
        <Button size="small" onClick={() => setRemoving(business)}>
          Take off the deal
        </Button>
        <Button size="small" variant="outlined" onClick={() => setEditing({ business })}>
          Edit
        </Button>
      </>
    );

  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'minmax(0, 1fr)' }}>
      <QueryContent query={useDealBusinesses(dealId)} failure="The businesses could not be loaded">
        {(businesses) =>
          businesses.length === 0 ? (
            <SectionCard>
              <EmptyState
                icon={<StorefrontOutlined />}
                title="No business is on this deal"
                description="One arrives with each cash-flow analysis that is attached."
                action={add}
              />
            </SectionCard>
          ) : (
            <>
              {businesses.map((business) => (
                <Box key={business.id} sx={{ display: 'contents' }}>
                  <SectionCard title={businessName(business)} actions={actionsFor(business)}>
                    <BusinessFacts business={business} />
                  </SectionCard>
                  {children?.(business)}
                </Box>
              ))}
              {add}
            </>
          )
        }
      </QueryContent>
      {editing && <BusinessDialog {...editing} dealId={dealId} onClose={() => setEditing(undefined)} />}
      {removing && (
        <ConfirmDialog
          open
          destructive
          title={`Take ${businessName(removing)} off this deal?`}
          confirmLabel="Take it off"
          onConfirm={() => takeOffDeal(removing.id, dealId)}
          onClose={() => setRemoving(undefined)}
        >
          The business and its analyses are kept.
        </ConfirmDialog>
      )}
    </Box>
  );
}
