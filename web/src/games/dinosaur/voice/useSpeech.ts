/** The browser's own voice, for children who cannot read. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { locale } from "../../../language";
import { useSetting } from "../../../ui";

/** A little slower than for grown-ups. */
const RATE = 0.9;

export interface Speech {
  isOn: boolean;
  toggle(): void;
  again(): void;
}

/**
 * Says a lesson to its end, and after it the prompt of that moment. Anything new cuts a prompt off.
 * Null where nothing can be said.
 */
export function useSpeech(
  prompt: readonly string[],
  lesson: { title: string; text: string } | undefined,
  isWanted: boolean,
): Speech | null {
  const voice = useVoice(isWanted);
  const [isOn, setOn] = useSetting("dinosaur.voice", false);
  const [heard, setHeard] = useState<typeof lesson>();
  const [repeats, setRepeats] = useState(0);
  const teaching = lesson === heard ? undefined : lesson;
  const sentences = (teaching ? [teaching.title, teaching.text] : prompt).filter(Boolean);

  // A layout effect still belongs to the tap, without which Safari does not begin to speak.
  useLayoutEffect(() => {
    if (!voice || !isOn || document.hidden) return;
    return speak(sentences, voice, () => teaching && setHeard(teaching));
  }, [voice?.voiceURI, isOn, repeats, JSON.stringify(sentences)]);

  function again() {
    setHeard(undefined);
    setRepeats(repeats + 1);
  }
  function toggle() {
    setHeard(undefined);
    setOn(!isOn);
  }
  return voice ? { isOn, toggle, again } : null;
}

/** Returns the way to cut it off, after which `onDone` is not called. */
function speak(sentences: readonly string[], voice: SpeechSynthesisVoice, onDone: () => void) {
  const utterances = sentences.map((text) =>
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: tagOf(voice), rate: RATE }),
  );
  const last = utterances.at(-1);
  if (last) last.onend = last.onerror = onDone;
  for (const utterance of utterances) speechSynthesis.speak(utterance);
  return () => {
    if (last) last.onend = last.onerror = null;
    speechSynthesis.cancel();
  };
}

/** Browsers list their voices late, and some have none. */
function useVoice(isWanted: boolean): SpeechSynthesisVoice | undefined {
  const [voice, setVoice] = useState<SpeechSynthesisVoice>();
  useEffect(() => {
    if (!isWanted || !window.speechSynthesis) return;
    const look = () => setVoice(bestOf(speechSynthesis.getVoices()));
    speechSynthesis.addEventListener("voiceschanged", look);
    look();
    return () => speechSynthesis.removeEventListener("voiceschanged", look);
  }, [isWanted]);
  return voice;
}

/** Android writes "de_DE". */
const tagOf = ({ lang }: SpeechSynthesisVoice) => lang.replaceAll("_", "-");
const baseOf = (tag: string) => tag.split("-")[0];

/** A voice that is not on the device would send the players' names to its maker. */
function bestOf(voices: readonly SpeechSynthesisVoice[]): SpeechSynthesisVoice | undefined {
  const merit = (voice: SpeechSynthesisVoice) => 2 * +voice.default + +(tagOf(voice) === locale);
  return voices
    .filter((voice) => voice.localService && baseOf(tagOf(voice)) === baseOf(locale))
    .sort((one, other) => merit(other) - merit(one))[0];
}
