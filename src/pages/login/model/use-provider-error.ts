import { useEffect, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { paths } from '@/shared/config';
import { toast } from '@/shared/ui';

/** Anyone can write a link to this page, so it repeats only so much of one. */
const LONGEST = 300;

function messagesIn(query: URLSearchParams): { banner?: string; alert?: string } {
  const [error, description, details] = ['error', 'error_description', 'details'].map(
    (name) => query.get(name)?.slice(0, LONGEST) || undefined,
  );
  const cause = [[error, description].filter(Boolean).join(' - '), details && `(${details})`].filter(Boolean).join(' ');
  return {
    banner: cause ? `Authentication failed: ${cause}` : undefined,
    alert: error && `Login failed: ${description ?? error}`,
  };
}

/** Reads the error that a sign-in came back with, raises its alert, and resets the URL. Returns the banner's text. */
export function useProviderError(): string | undefined {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  const [{ banner, alert }] = useState(() => messagesIn(query));

  useEffect(() => {
    if (alert) toast.error(alert);
    if (banner) void navigate(paths.login, { replace: true });
  }, [alert, banner, navigate]);

  return banner;
}
