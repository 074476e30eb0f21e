# The public API. At run time, `__init__.py` reads this file.

from .adaptation.calibration import Calibration as Calibration
from .adaptation.calibration import calibrate as calibrate
from .adaptation.site_training import learn as learn
from .benchmark import Bench as Bench
from .benchmark import bench as bench
from .errors import AffrayError as AffrayError
from .evaluation.boxes import BoxEvaluation as BoxEvaluation
from .evaluation.boxes import evaluate_boxes as evaluate_boxes
from .evaluation.clips import Evaluation as Evaluation
from .evaluation.clips import evaluate as evaluate
from .inference.download import download as download
from .inference.model import load_model as load_model
from .inference.model_directory import export as export
from .reporting.annotated_video import annotate as annotate
from .reporting.csv_writer import write_csv as write_csv
from .reporting.evaluation_report import write_evaluation_report as write_evaluation_report
from .reporting.grad_cam_video import explain as explain
from .reporting.scan_report import write_report as write_report
from .reproduction.ablation import ablate as ablate
from .reproduction.protocol import reproduce as reproduce
from .scanning.scanner import Scanner as Scanner
from .scanning.scanner import scan as scan
from .structures.results import Incident as Incident
from .structures.results import RejectedCandidate as RejectedCandidate
from .structures.results import ScanResult as ScanResult
from .structures.results import Track as Track
from .training.train import train as train

__version__: str
