/** Every sound is synthesised here. Each outcome has its own, for players who cannot read. */

class Synthesiser {
  private readonly audio = new AudioContext();
  private readonly output = new DynamicsCompressorNode(this.audio);
  private readonly hiss = this.audio.createBuffer(1, this.audio.sampleRate, this.audio.sampleRate);

  constructor() {
    const samples = this.hiss.getChannelData(0);
    samples.set(samples.map(() => Math.random() * 2 - 1));
    this.output.connect(this.audio.destination);
  }

  /** A sound queued while the browser has suspended us would come out later, all at once. */
  get isAwake(): boolean {
    return this.audio.state === "running";
  }

  wake(): void {
    if (!this.isAwake) this.audio.resume().catch(() => {});
  }

  /** A note that glides from one pitch to another. Times are in seconds from now. */
  tone(at: number, length: number, from: number, to: number, level: number, type: OscillatorType) {
    const start = this.audio.currentTime + at;
    const source = new OscillatorNode(this.audio, { type });
    source.frequency.setValueAtTime(from, start);
    source.frequency.exponentialRampToValueAtTime(to, start + length);
    this.shape(source, source, start, length, level);
  }

  /** Noise around a pitch: a knock when short, a rumble when long. */
  noise(at: number, length: number, pitch: number, level: number) {
    const source = new AudioBufferSourceNode(this.audio, { buffer: this.hiss, loop: true });
    const filter = new BiquadFilterNode(this.audio, { type: "bandpass", frequency: pitch, Q: 1.2 });
    this.shape(source, source.connect(filter), this.audio.currentTime + at, length, level);
  }

  private shape(
    source: AudioScheduledSourceNode,
    last: AudioNode,
    start: number,
    length: number,
    level: number,
  ) {
    const envelope = new GainNode(this.audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(level, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    last.connect(envelope).connect(this.output);
    source.start(start);
    source.stop(start + length);
  }
}

function melody(synth: Synthesiser, pitches: readonly number[], gap: number, ring: number) {
  pitches.forEach((pitch, note) => {
    synth.tone(note * gap, ring, pitch, pitch, 0.25, "triangle");
  });
}

const SOUNDS = {
  rattle(synth) {
    for (const at of [0, 0.2, 0.36, 0.48, 0.56]) synth.noise(at, 0.05, 1900 - at * 1200, 0.9 - at);
  },
  hop: (synth) => synth.tone(0, 0.14, 330, 620, 0.18, "sine"),
  hammer(synth, force) {
    synth.tone(0, 0.2, 170, 55, 0.4 + 0.4 * force, "sine");
    synth.noise(0, 0.1, 800, 0.5 + 0.6 * force);
  },
  chisel(synth, force) {
    for (const pitch of [2100, 3170])
      synth.tone(0, 0.32, pitch, pitch, 0.06 + 0.08 * force, "sine");
    synth.noise(0, 0.05, 2600, 0.6);
  },
  thud(synth, force) {
    synth.tone(0, 0.13, 130, 60, 0.5 * force, "sine");
    synth.noise(0, 0.08, 520, 0.8 * force);
  },
  bone: (synth) => melody(synth, [523, 659, 784, 1047], 0.1, 0.45),
  blank: (synth) => melody(synth, [392, 311], 0.22, 0.5),
  nothing: (synth) => melody(synth, [247, 247], 0.16, 0.18),
  pass: (synth) => synth.noise(0, 0.35, 1300, 0.25),
  again: (synth) => melody(synth, [440, 587], 0.12, 0.25),
  landslide(synth) {
    synth.noise(0, 1.3, 150, 2);
    for (const at of [0, 0.13, 0.22, 0.4, 0.55])
      synth.tone(at, 0.15, 190 - at * 150, 50, 0.4, "sine");
  },
  ouch(synth) {
    synth.tone(0, 0.1, 300, 900, 0.3, "triangle");
    synth.tone(0.1, 0.55, 900, 190, 0.3, "triangle");
  },
  creak(synth) {
    for (const at of [0, 0.25]) synth.tone(at, 0.3, 95, 150, 0.09, "sawtooth");
  },
  roar(synth) {
    for (const pitch of [110, 117, 165]) synth.tone(0, 1.7, pitch, pitch / 2.4, 0.22, "sawtooth");
    synth.noise(0, 1.5, 380, 1.1);
  },
} satisfies Record<string, (synth: Synthesiser, force: number) => void>;

export type Sound = keyof typeof SOUNDS;

let shared: Synthesiser | null = null;

/** Call this from a tap or a key press: browsers allow sound only after one. */
export function wakeSound(): void {
  if (typeof AudioContext === "undefined") return;
  shared ??= new Synthesiser();
  shared.wake();
}

/** `force` runs from 0 to 1. */
export function playSound(sound: Sound, force = 1): void {
  if (shared?.isAwake) SOUNDS[sound](shared, force);
}
