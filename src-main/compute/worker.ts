/** The entry of every worker thread. Nothing that it imports may import electron. */
import { jobs } from './jobs';
import { joinTeam } from './join-team';

joinTeam(jobs);
