import type { ReactElement } from 'react';

export function MicrosoftLogo(): ReactElement {
  return (
    <svg aria-hidden width="22" height="22" viewBox="0 0 22 22">
      <rect width="22" height="22" rx="4" fill="#FFFFFF" />
      <path d="M4 4h6.5v6.5H4z" fill="#F25022" />
      <path d="M11.5 4H18v6.5h-6.5z" fill="#7FBA00" />
      <path d="M4 11.5h6.5V18H4z" fill="#00A4EF" />
      <path d="M11.5 11.5H18V18h-6.5z" fill="#FFB900" />
    </svg>
  );
}
