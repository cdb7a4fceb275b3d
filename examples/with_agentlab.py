"""AgentLab runs a suite in two worker processes.

python with_agentlab.py TASKS FOLDER MODEL    # MODEL is OpenAI's; OPENAI_BASE_URL names another server
"""

import sys
from dataclasses import replace
from pathlib import Path

from agentlab.agents.generic_agent import AGENT_4o_MINI
from agentlab.experiments.study import make_study
from agentlab.llm.chat_api import OpenAIModelArgs

import shoptwin

if __name__ == "__main__":
    tasks, folder, name = sys.argv[1:4]
    model = OpenAIModelArgs(name, max_total_tokens=64_000, max_input_tokens=60_000, max_new_tokens=1_000)
    study = make_study(replace(AGENT_4o_MINI, chat_model_args=model), shoptwin.benchmark(tasks))
    study.run(n_jobs=2, exp_root=Path(folder))
