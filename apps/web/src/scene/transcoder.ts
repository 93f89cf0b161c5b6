import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import workerUrl from './transcoder-worker.js?url';

/**
 * The KTX2 transcoder builds functions from text, which the page's content security policy forbids. Three.js would run it
 * in a worker made from a blob, and that inherits the policy. A worker with an address has its own.
 */
export class Transcoder extends KTX2Loader {
  override async init(): Promise<void> {
    await super.init();
    this.workerPool.setWorkerCreator(() => {
      const worker = new Worker(workerUrl);
      worker.postMessage({ script: this.workerSourceURL });
      worker.postMessage({ type: 'init', config: this.workerConfig, transcoderBinary: this.transcoderBinary });
      return worker;
    });
  }
}
