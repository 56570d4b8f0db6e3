/** What Streamlit gives a component's script. */
interface Component<Data> {
  data: Data;
  parentElement: ShadowRoot;
  setStateValue(name: string, value: unknown): void;
  setTriggerValue(name: string, value: unknown): void;
}

type Wire = Component<[page: string, reply: string | null]>;

interface Session {
  id: string;
  hasUploads: boolean;
  isLinkedToOwn: boolean;
}

interface TypedText {
  id: string;
  packed: string;
  waits: boolean;
  most: number;
}

// These outlive a component, whose script Streamlit may load afresh.
declare var predictorWire: Wire | undefined;
declare var predictorSession: (Session & { listening: AbortController }) | undefined;
declare var predictorSizeGuard: AbortController | undefined;
declare var predictorTypedText: (TypedText & { listening: AbortController }) | undefined;
declare var predictorLiveBoxes: AbortController | undefined;
