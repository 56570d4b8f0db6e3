/** Choosing among the browser's voices. One that sends text away is used only when the user picks it. */

/** Apple lists its joke and robot voices among the real ones. */
const NOVELTY =
  /\.eloquence\.|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

export const voices = () => window.speechSynthesis?.getVoices() ?? [];

/** Some voices have no URI. @param {SpeechSynthesisVoice} voice */
export const idOf = ({ voiceURI, name }) => voiceURI || name;

/** "en" for "en-US", "en_GB" and "eng-US-f000". @param {string} tag */
function languageOf(tag) {
  const code = tag.split(/[-_]/)[0];
  return /^[a-z]{2,3}$/i.test(code) ? new Intl.Locale(code).language : "";
}

/** The best voice on this device for any of a language's codes. @param {string[]} codes */
export function localVoice(codes) {
  const wanted = codes.map(languageOf);
  /** Safari marks every voice as the default. @param {SpeechSynthesisVoice} voice */
  const merit = (voice) =>
    4 * Number(!NOVELTY.test(`${voice.name} ${voice.voiceURI}`)) +
    2 * Number(voice.default) +
    Number(navigator.languages.includes(voice.lang.replace("_", "-")));
  return voices()
    .filter(({ localService, lang }) => localService && wanted.includes(languageOf(lang)))
    .sort((a, b) => merit(b) - merit(a))
    .at(0);
}
