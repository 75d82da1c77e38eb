import { platform } from '#platform';

platform.alarm?.listen(() => void platform.alarm?.clear());
