import { SECOND } from '@/shared/config';
import { toast } from '@/shared/ui';

export function offerUndo(message: string, undo: () => void): void {
  toast.info(message, { duration: 10 * SECOND, action: { label: 'Undo', onClick: undo } });
}
