import { SECOND } from '../../config';

export interface Notification {
  id: number;
  message: string;
  type: 'success' | 'error' | 'warning' | 'info';
  /** Milliseconds until it closes by itself. */
  duration: number;
  timestamp: number;
  action?: { label: string; onClick: () => void };
}

type ToastOptions = Partial<Pick<Notification, 'duration' | 'action'>>;

const DEFAULT_DURATION = 5 * SECOND;

const listeners = new Set<() => void>();
let notifications: readonly Notification[] = [];
let lastId = 0;

function replaceAll(next: readonly Notification[]): void {
  notifications = next;
  for (const listener of listeners) listener();
}

export const toastStore = {
  list: (): readonly Notification[] => notifications,
  dismiss: (id: number): void => replaceAll(notifications.filter((notification) => notification.id !== id)),
  subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};

const notifier =
  (type: Notification['type']) =>
  (message: string, { duration = DEFAULT_DURATION, action }: ToastOptions = {}): void => {
    // A repeat replaces its twin, unless the twin offers something of its own to undo.
    const others = notifications.filter((shown) => shown.message !== message || shown.action);
    replaceAll([...others, { id: ++lastId, message, type, duration, timestamp: Date.now(), action }]);
  };

/** Shows a notification that closes by itself: `toast.success('Note deleted', { action: { label: 'Undo', onClick } })`. */
export const toast = {
  success: notifier('success'),
  error: notifier('error'),
  warning: notifier('warning'),
  info: notifier('info'),
  clear: (): void => replaceAll([]),
};
