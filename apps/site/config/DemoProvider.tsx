import { LicenseInfo, muiXTelemetrySettings } from '@mui/x-license';
import type { DemoProviderProps } from '@vitrine/docs-cli/client';
import { ThemeProvider } from '@vitrine/docs-theme';
import * as React from 'react';

// Every demo waits for this module, so the key is set before a paid component first renders.
if (process.env.MUI_X_LICENSE_KEY) {
  LicenseInfo.setLicenseKey(process.env.MUI_X_LICENSE_KEY);
  if (!process.env.MUI_X_TELEMETRY_DISABLED) muiXTelemetrySettings.enableTelemetry();
}

/** Demos run in Material UI's own theme, as they would in the reader's app. */
export default function DemoProvider(props: DemoProviderProps): React.JSX.Element {
  const { mode, direction, dense, container, children } = props;
  return (
    <ThemeProvider
      variant="base"
      paletteMode={mode}
      direction={direction}
      dense={dense}
      container={container}
    >
      {children}
    </ThemeProvider>
  );
}
