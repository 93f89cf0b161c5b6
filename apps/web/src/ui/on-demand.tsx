import type { ComponentType } from 'preact';
import { Problem, useLoaded } from './requests.tsx';

interface Props<Inner> {
  load(): Promise<ComponentType<Inner>>;
  props: Inner;
}

/** Shows a component whose code is fetched only now. */
export function OnDemand<Inner extends object>({ load, props }: Props<Inner>) {
  const { value: Loaded, problem } = useLoaded(load);
  if (problem) return <Problem text="That part of the page did not load. Check your connection, then reload." />;
  return Loaded ? <Loaded {...props} /> : <span class="spinner awaited" role="status" aria-label="Loading" />;
}
