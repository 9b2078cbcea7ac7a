/** A chart, which was drawn for the width that it has. */
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { svgUrl } from "../../output/urls.ts";
import { SCREEN } from "../words.ts";
import { answerPointer, type Chosen, type Pointer } from "../../output/pointer.ts";
import type { ChartSection } from "../messages.ts";
import { itemsOf } from "../question.ts";
import { Downloads } from "./downloads.tsx";

/** The deal that a map marks. */
export interface MapDeal {
  mine: string;
  theirs: string;
  onPick(mine: string, theirs: string): void;
}

export function ChartView({ section, deal }: { section: ChartSection; deal?: MapDeal }): VNode {
  const { title, svg, map } = section;
  const url = useMemo(() => svgUrl(svg), [svg]);
  const image = <img src={url} alt={title} />;
  return (
    <>
      {map ? <DealMap title={title} map={map} deal={deal}>{image}</DealMap> : image}
      <Downloads section={section} />
    </>
  );
}

interface MapProps {
  title: string;
  map: NonNullable<ChartSection["map"]>;
  deal?: MapDeal;
  children: VNode;
}

function DealMap({ title, map, deal, children }: MapProps): VNode {
  const { grids, hands } = map;
  const figure = useRef<HTMLDivElement>(null);
  const pointer = useRef<Pointer | null>(null);
  const latest = useRef(deal);
  latest.current = deal;
  useLayoutEffect(() => {
    const pick = ({ row, column }: Chosen): void =>
      latest.current?.onPick(hands[row]!, hands[column]!);
    pointer.current = answerPointer(figure.current!, grids, pick);
    return pointer.current.remove;
  }, [map]);
  useLayoutEffect(() => {
    const keyOf = (hand: string): string => itemsOf(hand).sort().join();
    const placeOf = (hand: string): number => hands.map(keyOf).indexOf(keyOf(hand));
    pointer.current!.mark(
      deal && { panel: 0, row: placeOf(deal.mine), column: placeOf(deal.theirs) },
    );
  }, [map, deal?.mine, deal?.theirs]);
  return (
    <>
      <div ref={figure} class="figure" role="application" aria-label={title}>{children}</div>
      <p class="hint">{SCREEN.mapHelp()}</p>
    </>
  );
}
