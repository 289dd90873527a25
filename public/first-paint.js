/* global document, location, matchMedia */

// Runs before the first paint, so that the page never flashes the wrong theme while the app loads.
// It is a file because the content security policy allows no inline script.
{
  const CONCEPT_LAYOUT =
    /^\/(test1|uw-notes|exception-writing|business-notes|downloads|ai-cash-flow|business-selector)\/?$/;
  const root = document.documentElement;
  let theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  try {
    const stored = localStorage.getItem('theme');
    if (stored === 'light' || stored === 'dark') theme = stored;
  } catch {
    // Storage is blocked, so the system's theme stands.
  }
  root.classList.add(theme);
  root.dataset.theme = theme;
  root.dataset.layout = CONCEPT_LAYOUT.test(location.pathname) ? 'concept' : 'standard';
  document.querySelector('meta[name="theme-color"]').content = theme === 'dark' ? '#0F172A' : '#FFFFFF';
}

// Unless told before it loads, zod probes for eval, which the content security policy reports as a violation.
globalThis.__zod_globalConfig = { jitless: true };
