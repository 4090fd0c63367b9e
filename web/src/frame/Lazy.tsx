import type { ComponentType } from "preact";
import { Page } from "./Page";
import { Failure, Loading } from "./states";
import { useLoad } from "./useLoad";

interface LazyProps<Props> {
  load(): Promise<{ default: ComponentType<Props> }>;
  props: Props;
  /** Whether it is inside a `Page` already. */
  framed?: boolean;
}

/** A screen whose code is fetched when it is first shown. */
export function Lazy<Props extends object>({ load, props, framed }: LazyProps<Props>) {
  const { value, error } = useLoad(load, [load]);
  if (value) return <value.default {...props} />;
  // A browser remembers that a module failed, so only loading the whole page again helps.
  const standIn = error ? (
    <Failure
      title="That did not load"
      message="The server is away, or Cairn has been updated since you opened it."
      retry={() => location.reload()}
    />
  ) : (
    <Loading />
  );
  return framed ? standIn : <Page title="Cairn">{standIn}</Page>;
}
