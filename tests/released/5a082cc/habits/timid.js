export default ({ history, cards, actions, pot, toCall, share, best }) => {
  if (history === "" && cards.startsWith("1")) return best;
  if (!actions.includes("call")) return "check";
  return share.compare(toCall.dividedBy(pot)) > 0 ? { call: 0.75, fold: 0.25 } : "fold";
};
