/** The carousel's controls. The avatars are drawn on the canvas behind, wherever this element lies. */
import type { Signal } from '@preact/signals';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { takesKeys } from '../input/bind-keyboard.ts';
import type { Wardrobe } from '../page/wardrobe.ts';
import type { Stage } from '../scene/welcome-scene.ts';
import { Icon } from './icon.tsx';

const SWIPE_PX = 40;
const MAX_DOTS = 10;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

interface Props {
  wardrobe: Wardrobe;
  stage: Signal<Stage | null>;
  isLocked: boolean;
}

export function Carousel({ wardrobe, stage, isLocked }: Props) {
  const area = useStage(stage);
  const swipeStartX = useRef<number | null>(null);
  const { avatars, chosenIndex } = wardrobe.lineup.value;
  const turn = (steps: number) => {
    if (!isLocked) wardrobe.turn(steps);
  };
  useEffect(() => wardrobe.watchUploads(), [wardrobe]);
  useArrowKeys(turn);

  const onPointerDown = (event: PointerEvent) => {
    swipeStartX.current = event.clientX;
  };
  const onPointerMove = (event: PointerEvent) => {
    const rightPx = event.clientX - (swipeStartX.current ?? event.clientX);
    if (event.buttons === 0 || Math.abs(rightPx) < SWIPE_PX) return;
    swipeStartX.current = null;
    turn(-Math.sign(rightPx));
  };

  return (
    <section class="carousel" aria-label="Avatar">
      <div class="stage" ref={area} onPointerDown={onPointerDown} onPointerMove={onPointerMove} />
      <div class="picker">
        <button type="button" class="round" aria-label="Previous avatar" disabled={isLocked} onClick={() => turn(-1)}>
          <Icon name="previous" />
        </button>
        <div class="chosen">
          <output dir="auto">{avatars[chosenIndex]?.label}</output>
          {avatars.length > MAX_DOTS ? (
            <small>{`${chosenIndex + 1} of ${avatars.length}`}</small>
          ) : (
            <div class="dots">
              {avatars.map(({ id }, index) => (
                <span key={id} class={index === chosenIndex ? 'on' : undefined} />
              ))}
            </div>
          )}
        </div>
        <button type="button" class="round" aria-label="Next avatar" disabled={isLocked} onClick={() => turn(1)}>
          <Icon name="next" />
        </button>
      </div>
    </section>
  );
}

/** Keeps `stage` equal to the place of the element that gets the returned ref. */
function useStage(stage: Props['stage']) {
  const area = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = area.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      stage.value = element.getBoundingClientRect();
    });
    observer.observe(element);
    observer.observe(document.body);
    return () => {
      observer.disconnect();
      stage.value = null;
    };
  }, [stage]);
  return area;
}

function useArrowKeys(turn: (steps: number) => void): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const steps = KEY_STEPS[event.code];
      if (steps && !takesKeys(event.target)) turn(steps);
    };
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, [turn]);
}
