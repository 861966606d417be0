/** The click of a stone on wood, synthesised. */
import { read, write } from "../site/storage";
import type { Move } from "./types";

let audio: AudioContext | undefined;
let muted = read("sound") === "off";

export function soundIsOn(): boolean {
  return !muted;
}

export function setSound(on: boolean): void {
  muted = !on;
  write("sound", on ? null : "off");
}

/** A knock is a burst of noise, the stone, over a few dying tones, the board. */
function knock(context: AudioContext, delay: number, pitch: number, volume: number): void {
  const buffer = context.createBuffer(1, Math.round(context.sampleRate * 0.12), context.sampleRate);
  const samples = buffer.getChannelData(0);
  const turn = 2 * Math.PI * pitch * (0.96 + Math.random() * 0.08);
  for (let i = 0; i < samples.length; i++) {
    const time = i / context.sampleRate;
    const noise = (Math.random() * 2 - 1) * Math.exp(-time * 520);
    const body = Math.sin(turn * time) * Math.exp(-time * 75) + Math.sin(turn * 2.76 * time) * Math.exp(-time * 150);
    samples[i] = volume * (0.5 * noise + 0.25 * body);
  }
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start(context.currentTime + delay);
}

function sound(move: Move): void {
  audio ??= new AudioContext();
  void audio.resume();
  if (move.action.startsWith("@")) {
    for (let tile = 0; tile < 3; tile++) knock(audio, tile * 0.06, 420 + tile * 70, 0.25);
  } else {
    knock(audio, 0, move.color === "black" ? 760 : 850, 0.6);
  }
  for (let stone = 0; stone < Math.min(move.captured.length, 4); stone++) knock(audio, 0.2 + stone * 0.07, 2100, 0.18);
}

export function playSound(move: Move): void {
  if (muted || move.action === "pass" || move.action === "resign" || !("AudioContext" in window)) return;
  // A browser keeps sound back until the visitor has touched the page, and would then play it all at once.
  if (navigator.userActivation?.hasBeenActive === false) return;
  // Opening the audio device is slow, and the stone should be seen first.
  if (audio) sound(move);
  else requestAnimationFrame(() => setTimeout(() => sound(move), 30));
}
