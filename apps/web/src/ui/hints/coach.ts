import type { Signal } from '@preact/signals';
import type { Role, Scheme } from '../../input/intent.ts';
import { type Conduct, LESSONS, type Lesson } from './lessons.ts';

/** How long a lesson stays, ticked, before the next. */
const PRAISE_S = 0.9;

export interface Advice {
  readonly lesson: Lesson;
  readonly isDone: boolean;
}

/** Picks the one hint to show, for one way of playing in one role. What the player does unasked is never taught. */
export class Coach {
  readonly lessons: readonly Lesson[];
  /** The same object for as long as nothing changes. */
  advice: Advice | null = null;
  private readonly scheme: Scheme;
  private readonly done: Signal<readonly string[]>;
  private readonly practisedS = new Map<Lesson, number>();
  private shownS = 0;

  /** `done` is the record of lessons, which outlasts the coach. */
  constructor(scheme: Scheme, role: Role, done: Signal<readonly string[]>) {
    this.scheme = scheme;
    this.done = done;
    this.lessons = LESSONS.filter((lesson) => lesson.role === role);
  }

  hasLearnt(lesson: Lesson): boolean {
    return this.done.value.includes(this.keyOf(lesson));
  }

  /** True once there is nothing left to show. */
  get isFinished(): boolean {
    return !this.advice && this.lessons.every((lesson) => this.hasLearnt(lesson));
  }

  observe(conduct: Conduct, elapsedS: number): void {
    this.shownS += elapsedS;
    for (const lesson of this.lessons) {
      if (lesson.isBeingDone?.(conduct)) this.practise(lesson, elapsedS);
    }
    const { advice } = this;
    if (advice?.isDone && this.shownS < PRAISE_S) return;
    if (advice && !advice.isDone && this.hasLearnt(advice.lesson)) {
      this.show({ lesson: advice.lesson, isDone: true });
      return;
    }
    if (advice && this.shownS >= (advice.lesson.lastsS ?? Number.POSITIVE_INFINITY)) this.pass(advice.lesson);
    const next = this.lessons.find((lesson) => !this.hasLearnt(lesson) && (lesson.applies?.(conduct) ?? true));
    if (next !== advice?.lesson) this.show(next ? { lesson: next, isDone: false } : null);
  }

  private practise(lesson: Lesson, elapsedS: number): void {
    const totalS = (this.practisedS.get(lesson) ?? 0) + elapsedS;
    this.practisedS.set(lesson, totalS);
    if (totalS >= (lesson.practiceS ?? 0)) this.pass(lesson);
  }

  private pass(lesson: Lesson): void {
    if (!this.hasLearnt(lesson)) this.done.value = [...this.done.value, this.keyOf(lesson)];
  }

  private show(advice: Advice | null): void {
    this.advice = advice;
    this.shownS = 0;
  }

  private keyOf(lesson: Lesson): string {
    return `${this.scheme} ${lesson.id}`;
  }
}
