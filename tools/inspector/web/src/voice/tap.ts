/** Runs on the browser's audio thread, and hands the microphone's samples to the page. */
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

const chunkLength = 2048;

class Tap extends AudioWorkletProcessor {
  private samples: number[] = [];

  process(inputs: Float32Array[][]): boolean {
    this.samples.push(...(inputs[0]?.[0] ?? []));
    if (this.samples.length >= chunkLength) this.port.postMessage(Float32Array.from(this.samples.splice(0)));
    return true;
  }
}

registerProcessor('tap', Tap);

export {};
