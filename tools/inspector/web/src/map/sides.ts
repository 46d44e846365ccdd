/** How the sides and teams of a fight are told apart: by shape, and by colour. */
import type { Fighter } from '../link/battle';
import { ownSide, teams } from '../state/battle';
import { shapes, type Mark } from './marks';

const teamColours = ['#4da3ff', '#2fd6c3', '#c490ff', '#ff9ad5', '#b5e04a'];
export const hostileColour = '#f5483f';

export function colourOfTeam(team: string): string {
  return teamColours[teams.value.indexOf(team) % teamColours.length] ?? '#ffc857';
}

export function isHostage({ condition }: Fighter): boolean {
  return condition === 'captive' || condition === 'freed';
}

export function markOfFighter(fighter: Fighter): Mark {
  const { side, team, player, condition } = fighter;
  const isOwn = side === ownSide.value;
  const colour = isOwn ? colourOfTeam(team) : hostileColour;
  if (condition === 'dead') return { colour: isOwn ? colour : '#8a5552', shape: shapes.saltire };
  if (condition === 'down') return { colour, shape: shapes.cross };
  if (isHostage(fighter)) return { colour: condition === 'freed' ? '#7be08f' : '#fff', shape: shapes.heart };
  if (condition !== 'fit')
    return { colour: condition === 'arrested' ? '#b9bfca' : '#fff', shape: shapes.diamond };
  return { colour, shape: player ? shapes.crown : isOwn ? shapes.circle : shapes.diamond };
}
