// What the popup loads once its figures are painted.
export { Backup } from '../ui/stats/backup.tsx';
export { RecentGames } from '../ui/stats/recent.tsx';
export { DaysWon } from '../ui/stats/statistics.tsx';
export { CurrentGame } from './current-game.tsx';
