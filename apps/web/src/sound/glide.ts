const EASE_S = 0.07;
/** A change smaller than this share is not heard. */
const LEAST_CHANGE = 0.002;

/** A parameter that eases to each new value, since a step would click. */
export class Glide {
  private readonly parameter: AudioParam;
  private readonly context: BaseAudioContext;
  private target: number;

  constructor(context: BaseAudioContext, parameter: AudioParam) {
    this.context = context;
    this.parameter = parameter;
    this.target = parameter.value;
  }

  to(value: number): void {
    if (Math.abs(value - this.target) <= LEAST_CHANGE * Math.abs(value)) return;
    this.target = value;
    this.parameter.setTargetAtTime(value, this.context.currentTime, EASE_S);
  }
}
