#include "ui/widgets/diffview.h"

#include "ui/theme/colors.h"
#include "ui/widgets/controls.h"

#include <QSyntaxHighlighter>

namespace patchbay {

namespace {

class DiffHighlighter final : public QSyntaxHighlighter
{
public:
    explicit DiffHighlighter(QPlainTextEdit &view)
        : QSyntaxHighlighter(view.document())
        , m_view(view)
    {
        view.installEventFilter(this);
    }

private:
    void highlightBlock(const QString &line) override
    {
        setFormat(0, int(line.size()), Colors::of(m_view.palette()).ofDiffLine(line));
    }

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::PaletteChange)
            rehighlight();
        return false;
    }

    const QPlainTextEdit &m_view;
};

} // namespace

QPlainTextEdit *diffView(const QString &name, const QString &accessibleName)
{
    QPlainTextEdit *view = codeView(name, accessibleName);
    new DiffHighlighter(*view);
    return view;
}

} // namespace patchbay
