import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { BuildButton, BuildNotice } from '../build/build-entry.tsx';
import { Atlas } from '../minimap/atlas.ts';
import { QuickChat } from '../social/chat-menu.tsx';
import { DebugOverlay } from './debug-overlay.tsx';
import { Icon } from './icon.tsx';
import { Menu, type MenuTab } from './menu.tsx';
import type { PageParts } from './page-parts.ts';
import { PlayHud } from './play-hud.tsx';
import { KeyNotice } from './role-notes.tsx';

/** Everything laid over the world. */
export function Hud(parts: PageParts) {
  const { visit, input, build, social, preferences, diagnostics, isMenuOpen } = parts;
  const device = input.device.value;
  const editor = build.editor.value;
  const view = visit.view.value;
  const hostAway = visit.hostAway.value;
  const scheme = device === 'touch' ? preferences.touchStyle.value : device;
  const atlas = useMemo(() => view && new Atlas(view), [view]);
  const isMapOpen = useSignal(false);
  const firstTab = useSignal<MenuTab>('World');
  const debug = diagnostics && <DebugOverlay diagnostics={diagnostics} testLink={visit.testLink} />;
  const openMenu = (tab: MenuTab = 'World') => {
    if (isMenuOpen.peek() || isMapOpen.peek()) return false;
    firstTab.value = tab;
    isMenuOpen.value = true;
    return true;
  };
  // A finger that comes down beside another gets no click.
  const onPointerUp = (event: PointerEvent) => {
    if (!event.isPrimary) openMenu();
  };

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.code !== 'Escape' || event.repeat || event.defaultPrevented) return;
      // The same key would otherwise close the dialog that it opens.
      if (openMenu()) event.preventDefault();
    };
    // While the pointer is locked the browser keeps Escape to itself, and only ends the lock.
    const onLockChange = () => {
      if (!document.pointerLockElement && !build.editor.peek() && !social.composer.isOpen.peek()) openMenu();
    };
    window.addEventListener('keydown', onKeyDown);
    document.addEventListener('pointerlockchange', onLockChange);
    return () => {
      document.removeEventListener('pointerlockchange', onLockChange);
      window.removeEventListener('keydown', onKeyDown);
      isMenuOpen.value = false;
    };
  }, []);
  useLayoutEffect(() => {
    isMapOpen.value = false;
  }, [editor]);

  return (
    <div class={editor ? 'hud building' : `hud ${scheme} ${input.role.value}`} onClickCapture={returnKeysToGame}>
      {editor && debug}
      {editor && <editor.Panels />}
      {!editor && view && atlas && (
        <PlayHud {...parts} {...{ view, atlas, scheme, isMapOpen, debug }} onHelp={() => openMenu('Help')} />
      )}
      <BuildButton build={build} />
      <BuildNotice build={build} />
      {!build.notice.value && !isMenuOpen.value && <KeyNotice standing={visit.standing} />}
      <button
        type="button"
        class="button pill menu-button"
        aria-haspopup="dialog"
        onClick={() => openMenu()}
        onPointerUp={onPointerUp}
      >
        <Icon name="menu" />
        <span>Menu</span>
      </button>
      {!editor && !isMenuOpen.value && <QuickChat social={social} input={input} standing={visit.standing} />}
      {(visit.connection.value === 'reconnecting' || visit.isStalled.value) &&
        (hostAway ? <HostAway reason={hostAway} /> : <ConnectionLost />)}
      {isMenuOpen.value && <Menu {...parts} scheme={scheme} firstTab={firstTab.value} />}
    </div>
  );
}

function HostAway({ reason }: { reason: string }) {
  return (
    <div class="banner away" role="alert">
      <span class="spinner" />
      <p>
        <strong>Waiting for the host</strong> {reason}
      </p>
    </div>
  );
}

function ConnectionLost() {
  return (
    <div class="banner" role="alert">
      <span class="spinner" />
      <strong>Connection lost</strong>
      <span>Reconnecting…</span>
    </div>
  );
}

/** A button over the game would keep the focus after a click or a tap, and Enter would press it again. */
function returnKeysToGame({ target, detail }: MouseEvent): void {
  const isByKey = detail === 0;
  if (isByKey || !(target instanceof Element) || target.closest('dialog, [role=dialog]')) return;
  target.closest('button')?.blur();
}
