import { useSignal } from '@preact/signals';
import { DEFAULT_WORLD_SETTINGS, type WorldSettings } from '@wingyard/game';
import type { Visit } from '../page/visit.ts';
import { useTask } from '../ui/requests.tsx';

/** One of the world's settings. It shows what was asked for until the server has answered. */
export function useSetting<Name extends keyof WorldSettings>(visit: Visit, name: Name) {
  const task = useTask();
  const stored = (visit.standing.info.value?.settings ?? DEFAULT_WORLD_SETTINGS)[name];
  const wanted = useSignal(stored);

  /** The last of several quick changes is the one that holds. */
  const send = async () => {
    let sent: WorldSettings[Name];
    do {
      sent = wanted.value;
      await visit.api.request('PATCH', visit.api.inWorld(), { [name]: sent });
      await visit.refreshRole();
    } while (sent !== wanted.value);
  };
  const change = (value: WorldSettings[Name]) => {
    wanted.value = value;
    void task.run(send);
  };
  return { value: task.isBusy ? wanted.value : stored, change, problem: task.problem };
}
