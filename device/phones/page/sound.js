// The table's sound. A browser allows it only after a tap.

const LOUDEST = 5;
const sound = {
  context: /** @type {AudioContext | null} */ (null),
  playing: /** @type {AudioScheduledSourceNode[]} */ ([]),
};

function allowSound() {
  if (!sound.context && window.speechSynthesis) {
    // Voices load only once they are asked for, and iOS speaks only if it first did so in a tap.
    speechSynthesis.getVoices();
    speechSynthesis.speak(new SpeechSynthesisUtterance(""));
  }
  // Without it, an iPhone's silent switch mutes the table.
  if (navigator.audioSession) navigator.audioSession.type = "playback";
  sound.context ??= new AudioContext();
  sound.context.onstatechange = draw;
  sound.context.resume();
}

function canSound() {
  return sound.context?.state === "running";
}

/** @param {TuneMessage} tune */
function playTune({ notes, timbre, volume }) {
  const { context } = sound;
  if (!context || !canSound()) return;
  const gain = new GainNode(context, { gain: 0.2 * (volume / LOUDEST) ** 2 });
  if (timbre === "cards") {
    const rustle = noise(context, 4 * notes[0][1], 0.3);
    rustle.connect(gain).connect(context.destination);
    rustle.start();
    return;
  }
  for (const source of sound.playing) source.stop();
  const voice = new OscillatorNode(context, { type: "square" });
  let at = context.currentTime;
  for (const [hertz, seconds] of notes) {
    voice.frequency.setValueAtTime(hertz, at);
    at += seconds;
  }
  sound.playing = timbre === "explosion" ? [voice, noise(context, 1.2, 0.96)] : [voice];
  for (const source of sound.playing) {
    source.connect(gain).connect(context.destination);
    source.start();
    source.stop(at);
  }
}

/**
 * Noise that dies away.
 * @param {AudioContext} context
 * @param {number} seconds
 * @param {number} depth From 0, a hiss, to nearly 1, a rumble.
 */
function noise(context, seconds, depth) {
  const buffer = context.createBuffer(1, seconds * context.sampleRate, context.sampleRate);
  const samples = buffer.getChannelData(0);
  let level = 0;
  for (let n = 0; n < samples.length; n++) {
    level = depth * level + Math.random() - 0.5;
    samples[n] = 2 * level * (1 - n / samples.length) ** 2;
  }
  return new AudioBufferSourceNode(context, { buffer });
}

/** @param {SpeakMessage} message */
function speak({ text, volume }) {
  const language = document.documentElement.lang;
  const voices = window.speechSynthesis?.getVoices() || [];
  // Some voices live on the internet, and would be sent the players' names.
  const voice = voices.find((each) => each.localService && each.lang.startsWith(language));
  if (!voice) return;
  speechSynthesis.cancel();
  const words = new SpeechSynthesisUtterance(text);
  speechSynthesis.speak(Object.assign(words, { voice, volume: volume / LOUDEST }));
}
