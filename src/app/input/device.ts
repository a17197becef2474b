export type Device = 'keyboard' | 'touch' | 'gamepad';

/** The style sheets show the controls of the device that was used last. */
export function noteDevice(device: Device): void {
  if (deviceInUse() !== device) document.body.dataset.device = device;
}

export const deviceInUse = (): Device => document.body.dataset.device as Device;
