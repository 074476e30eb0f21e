// The alert sound, and the button that turns it on and off.

const STORAGE_KEY = "chime";
const TONE_FREQUENCIES_HZ = [880, 660, 880];
const TONE_INTERVAL_SECONDS = 0.22;
const TONE_SECONDS = 0.5;

let audioContext;

const isSoundEnabled = () => Boolean(localStorage[STORAGE_KEY]);

export function initializeSoundButton() {
  const button = document.getElementById("sound");
  const renderButton = () => {
    const isEnabled = isSoundEnabled();
    if (isEnabled) audioContext ??= Object.assign(new AudioContext(), { onstatechange: renderButton });
    // After a reload, the autoplay policy suspends audio until the user interacts with the page.
    const isBlocked = isEnabled && audioContext.state !== "running";
    button.textContent = isBlocked ? "Tap to allow sound" : isEnabled ? "Sound is on" : "Sound is off";
    button.setAttribute("aria-pressed", isEnabled && !isBlocked);
  };
  button.addEventListener("click", () => {
    localStorage[STORAGE_KEY] = button.getAttribute("aria-pressed") === "true" ? "" : "on";
    renderButton();
    playAlertSound();
  });
  document.addEventListener("click", () => audioContext?.resume());
  // The setting is shared between tabs, and `playAlertSound` needs this tab's `audioContext`.
  addEventListener("storage", renderButton);
  renderButton();
  button.hidden = false;
}

export function playAlertSound() {
  if (!isSoundEnabled()) return;
  TONE_FREQUENCIES_HZ.forEach((frequency, index) => {
    const startTime = audioContext.currentTime + TONE_INTERVAL_SECONDS * index;
    const endTime = startTime + TONE_SECONDS;
    const oscillator = new OscillatorNode(audioContext, { frequency });
    const gainNode = new GainNode(audioContext);
    gainNode.gain.setValueAtTime(0.3, startTime).exponentialRampToValueAtTime(0.001, endTime);
    oscillator.connect(gainNode).connect(audioContext.destination);
    oscillator.start(startTime);
    oscillator.stop(endTime);
  });
}
