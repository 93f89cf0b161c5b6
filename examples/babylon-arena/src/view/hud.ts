/** Scores, the clock, the round's result and the state of the connection. */
import { type ArenaClient, STEP_HZ } from '../game.ts';
import { RECHARGE_STEPS } from '../move.ts';
import { COLOURS, element, setText } from './page.ts';

const URGENT_SECONDS = 10;

export function drawHud(client: ArenaClient): void {
  setText(element('banner'), connectionNews(client));
  drawRound(client);
  drawScores(client);
  element('dash').style.setProperty('--charge', `${1 - client.state.rechargeSteps / RECHARGE_STEPS}turn`);
  const { roundTripMs, corrections } = client.stats;
  setText(element('stats'), `${Math.round(roundTripMs)} ms round trip · ${corrections} corrected`);
}

/** The server sends only the steps at which a round starts and ends. Each page counts down by itself. */
function drawRound({ collections, time, state }: ArenaClient): void {
  const round = collections.round.get('now');
  if (!round) return;
  const seconds = toSeconds(round.endStep - Math.max(round.startStep, time.snapshotStep));
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  setText(element('clock'), round.isOver ? `Next round in ${seconds}` : clock);
  element('clock').classList.toggle('urgent', !round.isOver && seconds <= URGENT_SECONDS);
  setText(element('result'), round.isOver ? result(round.winners) : '');
  setText(element('countdown'), state.countdownSteps > 0 ? String(toSeconds(state.countdownSteps)) : '');
}

const toSeconds = (steps: number) => Math.max(0, Math.ceil(steps / STEP_HZ));

function connectionNews({ status, stalled, closeReason }: ArenaClient): string {
  if (status === 'connecting') return 'Finding an arena…';
  if (status === 'closed') return `${closeReason?.message} Reload to play again.`;
  return status === 'reconnecting' || stalled ? 'Connection lost. Reconnecting…' : '';
}

function result(winners: string[]): string {
  if (winners.length === 0) return 'Nobody scored';
  return winners.length === 1 ? `${winners[0]} wins!` : `${winners.join(' and ')} tie!`;
}

function drawScores({ collections, playerId }: ArenaClient): void {
  const board = element('scores');
  const ranked = [...collections.pilots].sort(([, a], [, b]) => b.score - a.score);
  while (board.children.length > ranked.length) board.lastElementChild?.remove();
  for (const [rank, [key, pilot]] of ranked.entries()) {
    const row = (board.children[rank] as HTMLElement | undefined) ?? addRow(board);
    row.style.color = COLOURS[pilot.seat] as string;
    row.classList.toggle('you', key === String(playerId));
    row.classList.toggle('away', pilot.isAway);
    setText(row.children[0] as Element, pilot.name);
    setText(row.children[1] as Element, String(pilot.score));
  }
}

function addRow(board: HTMLElement): HTMLElement {
  const row = board.appendChild(document.createElement('li'));
  row.append(document.createElement('bdi'), document.createElement('b'));
  return row;
}
