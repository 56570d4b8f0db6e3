/** What Streamlit gives a component's script. */
interface Component<Data> {
  data: Data;
  parentElement: ShadowRoot;
  setStateValue(name: string, value: unknown): void;
  setTriggerValue(name: string, value: unknown): void;
}

type Board = Component<[sources: Record<string, string>, setup: Setup, answerer: { session: string }]>;

/** Sends the requests that Streamlit's server answers without a run. */
interface BackendClient {
  getSessionId(): string;
  requestDataframeChunk(request: object, timeoutMs: number): Promise<{ sourceId: string }>;
}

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
declare var predictorSession: (Session & { listening: AbortController }) | undefined;
declare var predictorSizeGuard: AbortController | undefined;
declare var predictorTypedText: (TypedText & { listening: AbortController }) | undefined;
declare var predictorLiveBoxes: AbortController | undefined;
