/** An island whose balls have drifted into separate groups becomes several. */
import { oldestFirst } from '../state/body.ts';
import type { Island } from '../state/objects.ts';
import type { WorldState } from '../state/world-state.ts';
import { HIDDEN } from './fixed-pairs.ts';
import { handOverLoads } from './loads.ts';
import { addIsland, addMember, scheduleTick } from './membership.ts';
import type { Workspace } from './workspace.ts';

/** Union–find. Returns each member's group, named by the index of its first member. */
function groupMembers({ members }: Island, space: Workspace): number[] {
  const parent = members.map((_, member) => member);
  function rootOf(member: number): number {
    while (parent[member] !== member) member = parent[member] = parent[parent[member]];
    return member;
  }
  const { a, b, gap } = space.pairs;
  for (let n = 0; n < space.memberPairs; n++) {
    const first = rootOf(a[n]);
    const second = rootOf(b[n]);
    if (first !== second && gap[n] !== HIDDEN)
      parent[Math.max(first, second)] = Math.min(first, second);
  }
  return parent.map(rootOf);
}

/** Returns whether any ball left. */
export function split(state: WorldState, island: Island, space: Workspace): boolean {
  const groups = groupMembers(island, space);
  const sizes = groups.map(() => 0);
  let largest = 0;
  for (const group of groups) if (++sizes[group] > sizes[largest]) largest = group;
  if (sizes[largest] === groups.length) return false;

  const { members, step, easing, slack, lastMotion } = island;
  const parts = new Map<number, Island>();
  const newIslands = new Map<number, Island>();
  island.members = [];
  // Balls lie in memory in about the order of their age, so that is the quickest to go through.
  for (const ball of members.sort(oldestFirst)) {
    const group = groups[ball.memberIndex];
    if (group === largest) ball.memberIndex = island.members.push(ball) - 1;
    else {
      const part =
        parts.get(group) ?? Object.assign(addIsland(state), { step, easing, slack, lastMotion });
      parts.set(group, part);
      newIslands.set(ball.serial, part);
      addMember(state, part, ball);
    }
  }
  handOverLoads(island, newIslands);
  for (const part of parts.values()) scheduleTick(state, part);
  return true;
}
