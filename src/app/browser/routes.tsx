import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';
import { Navigate, type RouteObject } from 'react-router-dom';
import { paths } from '@/shared/config';
import { ErrorFallback, PageSpinner } from './fallbacks';
import { RootRedirect, RouteGuard } from './guards';
import { Root } from './root';
import { SCREENS, type Screen } from './screens';

const pageModules = import.meta.glob<{ Page: ComponentType }>('../../pages/*/index.ts');

const SignedInArea = lazy(async () => ({ default: (await import('./signed-in-area')).SignedInArea }));

const pages = new Map(
  Object.entries(pageModules).map(([file, load]) => [file, lazy(async () => ({ default: (await load()).Page }))]),
);

function LazyPage({ slice }: Pick<Screen, 'slice'>): ReactElement {
  const Page = pages.get(`../../pages/${slice}/index.ts`);
  if (!Page) throw new Error(`There is no page called ${slice}.`);
  return <Page />;
}

/** @param standIn Shown inside the shell in place of every page, for a story of one widget. */
export function createRoutes(standIn?: ReactElement): RouteObject[] {
  const routesWhere = (isWanted: (screen: Screen) => boolean): RouteObject[] =>
    SCREENS.filter(isWanted).map((screen) => ({
      path: screen.path,
      handle: screen,
      errorElement: <ErrorFallback />,
      // Without a key of its own, the last page would stay up in place of the spinner.
      element: (
        <Suspense key={screen.path} fallback={<PageSpinner />}>
          {standIn && screen.layout !== 'bare' ? standIn : <LazyPage slice={screen.slice} />}
        </Suspense>
      ),
    }));

  const guarded: RouteObject[] = [
    ...routesWhere(({ path }) => path === paths.pendingApproval),
    { element: <SignedInArea />, children: routesWhere(({ layout }) => layout !== 'bare') },
  ];
  const children: RouteObject[] = [
    { path: paths.root, element: <RootRedirect /> },
    ...routesWhere(({ path }) => path === paths.login),
    { element: <RouteGuard />, children: guarded },
    { path: '*', element: <Navigate to={paths.dashboard} replace /> },
  ];
  return [{ element: <Root />, children: [{ errorElement: <ErrorFallback />, children }] }];
}
