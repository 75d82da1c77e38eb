import { platform } from '#platform';
import { startPublisher } from '../storage/sync/publisher.ts';

if (platform.sync && platform.alarm) startPublisher(platform, platform.sync, platform.alarm);
