import type { BuilderLink } from '@wingyard/game';
import { isOwnHostname } from '../invite/invitation.ts';
import { CopyField } from '../ui/copy-field.tsx';
import { Outcome } from './outcome.tsx';

export type MadeLink = BuilderLink & { key: string };

/** The server keeps only a hash of the key, so this is the one time that the link can be shown. */
export function NewLink({ link, path }: { link: MadeLink; path: string }) {
  return (
    <Outcome text={`Copy the link for “${link.label}” now. It is shown only this once.`}>
      <CopyField label="New builder link" value={`${location.origin}${path}#key=${link.key}`} />
      {isOwnHostname(location.hostname) && (
        <p class="aside">For another computer, replace {location.host} with the address that its players use.</p>
      )}
    </Outcome>
  );
}
