import type { Component } from 'svelte';
import DataScreen from '../data/DataScreen.svelte';
import type { FitSession } from '../fit/fit-session.svelte';
import FitScreen from '../fit/FitScreen.svelte';
import type { IconName } from '../ui/icons';
import type { Workspace } from './workspace.svelte';

export interface ScreenProps {
  workspace: Workspace;
  session: FitSession;
}

export type ScreenId = 'data' | 'fit';

/** In the order of the navigation rail. */
export const screens: { id: ScreenId; label: string; icon: IconName; View: Component<ScreenProps> }[] = [
  { id: 'data', label: 'Data', icon: 'table', View: DataScreen },
  { id: 'fit', label: 'Fit', icon: 'fit', View: FitScreen },
];
