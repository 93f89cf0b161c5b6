import { useSignal } from '@preact/signals';
import type { WorldView } from '@wingyard/game';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Role, Scheme } from '../../input/intent.ts';
import type { Look } from '../../input/look.ts';
import type { Settings } from '../../page/settings.ts';
import { ownVehicle } from '../../scene/own-vehicle.ts';
import { useTap } from '../../social/use-tap.ts';
import { Icon } from '../icon.tsx';
import { WithKeys } from '../with-keys.tsx';
import { type Advice, Coach } from './coach.ts';
import type { Conduct } from './lessons.ts';

const TICK_MS = 100;

interface Props {
  view: WorldView;
  look: Look;
  settings: Settings;
  scheme: Scheme;
  playerRole: Role;
}

function conductIn(view: WorldView, isLooking: boolean): Conduct {
  const vehicle = ownVehicle(view);
  return {
    animation: view.me?.animation ?? 'idle',
    isLooking,
    isCarInView: [...view.vehicles.values()].some(({ kind }) => kind === 'car'),
    isBesideVehicle: view.boardable !== null,
    speedMps: vehicle?.speed ?? 0,
    steer: vehicle?.steer ?? 0,
    isAirborne: vehicle?.airborne ?? false,
    pitchRad: -(vehicle?.rotation[0] ?? 0),
  };
}

/** One first-run hint at a time. Give it a new key when the scheme or the role changes. */
export function Hint({ view, look, settings, scheme, playerRole }: Props) {
  const coach = useMemo(() => new Coach(scheme, playerRole, settings.lessonsDone), []);
  const advice = useSignal<Advice | null>(null);
  const place = useRef<HTMLElement>(null);
  const dismiss = useTap(() => {
    settings.showsHints.value = false;
  });

  useEffect(() => {
    let turns = look.turns;
    const timer = setInterval(() => {
      // Advice must not run out while a dialog or a message has its place.
      if (document.hidden || place.current?.getClientRects().length === 0) return;
      coach.observe(conductIn(view, look.turns !== turns), TICK_MS / 1000);
      turns = look.turns;
      advice.value = coach.advice;
      if (coach.isFinished) clearInterval(timer);
    }, TICK_MS);
    return () => clearInterval(timer);
  }, [view]);

  const { lesson, isDone } = advice.value ?? {};
  return (
    <section ref={place} class="hint-place" aria-label="Hint" aria-live="polite">
      {lesson && (
        <div key={lesson.id} class={isDone ? 'hint done' : 'hint'}>
          <span class="step" aria-hidden="true">
            {isDone ? <Icon name="tick" /> : `${coach.lessons.indexOf(lesson) + 1}/${coach.lessons.length}`}
          </span>
          <p>
            <strong>{lesson.title}</strong> <WithKeys text={lesson.how[scheme]} />
          </p>
          <button type="button" aria-label="Hide the hints" title="Hide the hints" {...dismiss}>
            <Icon name="close" />
          </button>
        </div>
      )}
    </section>
  );
}
