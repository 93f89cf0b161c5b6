import { useLayoutEffect } from 'preact/hooks';
import { BuildButton, BuildNotice } from '../build/build-entry.tsx';
import { ChatButton, QuickChat } from '../social/chat-menu.tsx';
import { RecentLines } from '../social/log-view.tsx';
import { TalkButton } from '../voice/talk-button.tsx';
import { FirstHint } from './controls-hint.tsx';
import { DebugOverlay } from './debug-overlay.tsx';
import { Icon } from './icon.tsx';
import { Menu } from './menu.tsx';
import type { PageParts } from './page-parts.ts';
import { RideHud } from './ride-hud.tsx';
import { KeyNotice } from './role-notes.tsx';
import { TouchControls } from './touch-controls.tsx';

/** Everything laid over the world. */
export function Hud(parts: PageParts) {
  const { visit, input, ride, build, social, preferences, diagnostics, isMenuOpen } = parts;
  const device = input.device.value;
  const editor = build.editor.value;
  const role = input.role.value;
  const scheme = device === 'touch' ? preferences.touchStyle.value : device;
  const debug = diagnostics && <DebugOverlay diagnostics={diagnostics} testLink={visit.testLink} />;
  const openMenu = () => {
    isMenuOpen.value = true;
  };
  // A finger that comes down beside another gets no click.
  const onPointerUp = (event: PointerEvent) => {
    if (!event.isPrimary) openMenu();
  };

  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      if (event.code !== 'Escape' || event.repeat || event.defaultPrevented || isMenuOpen.value) return;
      // The same key would otherwise close the dialog that it opens.
      event.preventDefault();
      openMenu();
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

  return (
    <div class={editor ? 'hud building' : `hud ${scheme} ${role}`}>
      {editor ? (
        <editor.Panels />
      ) : (
        <>
          {device === 'touch' && <TouchControls input={input} hasStick={scheme === 'stick'} />}
          <div class="corner">
            {debug}
            <FirstHint key={`${scheme} ${role}`} scheme={scheme} playerRole={role} />
            <RecentLines log={social.log} />
          </div>
          <RideHud ride={ride} input={input} scheme={scheme} />
          <div class="social-buttons">
            <ChatButton composer={social.composer} />

            <TalkButton voice={parts.voice} />
          </div>
        </>
      )}
      <BuildButton build={build} />
      <BuildNotice build={build} />
      {!build.notice.value && !isMenuOpen.value && <KeyNotice standing={visit.standing} />}
      <button
        type="button"
        class="button pill menu-button"
        aria-haspopup="dialog"
        onClick={openMenu}
        onPointerUp={onPointerUp}
      >
        <Icon name="menu" />
        <span>Menu</span>
      </button>
      {editor && debug}
      {!editor && !isMenuOpen.value && <QuickChat social={social} input={input} standing={visit.standing} />}
      {(visit.connection.value === 'reconnecting' || visit.isStalled.value) && <ConnectionLost />}
      {isMenuOpen.value && <Menu {...parts} scheme={scheme} />}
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
