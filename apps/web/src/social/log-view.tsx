/** The log, over the game and in the quick-chat menu. */
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChatLog, Entry } from './chat-log.ts';

/** A reader who is this near the end is following it. */
const FOLLOWING_WITHIN_PX = 24;

/** The live region. It stays while the menu is open, unseen, so that each line is read out once. */
export function RecentLines({ log }: { log: ChatLog }) {
  return (
    <div class="recent-lines" role="log" aria-live="polite" aria-label="Chat log">
      {log.recent.value.map((entry) => (
        <LogEntry key={entry.id} entry={entry} />
      ))}
    </div>
  );
}

export function History({ log }: { log: ChatLog }) {
  const entries = log.entries.value;
  const scroller = useRef<HTMLElement>(null);
  const isFollowing = useRef(true);
  const follow = () => {
    if (isFollowing.current) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  };
  const onScroll = (event: Event) => {
    const { scrollHeight, scrollTop, clientHeight } = event.currentTarget as HTMLElement;
    isFollowing.current = scrollHeight - scrollTop - clientHeight < FOLLOWING_WITHIN_PX;
  };
  useLayoutEffect(follow, [entries]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (scroller.current) observer.observe(scroller.current);
    return () => observer.disconnect();
  }, []);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: keys can scroll only what has the focus.
    <section ref={scroller} class="chat-history" aria-label="Chat history" tabIndex={0} onScroll={onScroll}>
      {entries.map((entry) => (
        <LogEntry key={entry.id} entry={entry} />
      ))}
    </section>
  );
}

function LogEntry({ entry }: { entry: Entry }) {
  if (entry.kind === 'line') {
    return (
      <p class={entry.isOwn ? 'log-entry own' : 'log-entry'}>
        <span>
          <bdi class="speaker">{entry.name}</bdi> <bdi>{entry.text}</bdi>
        </span>
      </p>
    );
  }
  const others = entry.count - 1;
  return (
    <p class="log-entry coming">
      <span>
        <bdi>{entry.name}</bdi>
        {others > 0 && ` and ${others} ${others === 1 ? 'other' : 'others'}`} {entry.kind}
      </span>
    </p>
  );
}
