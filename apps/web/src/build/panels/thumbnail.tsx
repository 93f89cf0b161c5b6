import { useEffect, useRef } from 'preact/hooks';
import type { Subject, Thumbnails } from '../stage/thumbnails.ts';

/** Asks for its picture only while it is on the screen. */
export function Thumbnail({ thumbnails, asset, facing }: Subject & { thumbnails: Thumbnails }) {
  const frame = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    let stopWanting = () => {};
    const observer = new IntersectionObserver((entries) => {
      stopWanting();
      if (entries.at(-1)?.isIntersecting) stopWanting = thumbnails.want({ asset, facing });
    });
    if (frame.current) observer.observe(frame.current);
    return () => {
      observer.disconnect();
      stopWanting();
    };
  }, [asset, facing]);
  const picture = thumbnails.pictureOf({ asset, facing }).value;
  return (
    <span class="thumbnail" ref={frame}>
      {picture && <img src={picture} alt="" draggable={false} />}
    </span>
  );
}
