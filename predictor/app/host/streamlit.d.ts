/** What Streamlit gives a component's script. */
interface Component<Data> {
  data: Data;
  parentElement: ShadowRoot;
  setStateValue(name: string, value: unknown): void;
  setTriggerValue(name: string, value: unknown): void;
}

interface Session {
  id: string;
  hasUploads: boolean;
  isLinkedToOwn: boolean;
}

// These outlive a component, whose script Streamlit may load afresh.
declare var predictorWire: Component<[string | null]> | undefined;
declare var predictorSession: (Session & { listening: AbortController }) | undefined;
declare var predictorSizeGuard: AbortController | undefined;
